FROM python:3.13-slim

COPY . /src
# postgresql-client has pg_dump, for the daily backups of a PostgreSQL database.
RUN apt-get update \
    && apt-get install -y --no-install-recommends postgresql-client \
    && rm -r /var/lib/apt/lists/* \
    && pip install --no-cache-dir --constraint /src/constraints.txt "/src[postgres]" \
    && rm -r /src \
    && useradd --system puzzlehost \
    && install -d -o puzzlehost /data

# Settings, if any, are /data/config.toml. The database and its backups are in /data/puzzlehost.
USER puzzlehost
ENV XDG_DATA_HOME=/data
WORKDIR /data
VOLUME /data

ENTRYPOINT ["puzzlehost"]
CMD ["run"]
