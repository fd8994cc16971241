FROM python:3.11-slim

COPY . /src
RUN pip install --no-cache-dir --constraint /src/constraints.txt "/src[postgres]" \
    && rm -r /src \
    && useradd --system puzzlehost \
    && install -d -o puzzlehost /data

# Settings, if any, are /data/config.toml. The database is /data/puzzlehost/puzzlehost.db.
USER puzzlehost
ENV XDG_DATA_HOME=/data
WORKDIR /data
VOLUME /data

ENTRYPOINT ["puzzlehost"]
CMD ["run"]
