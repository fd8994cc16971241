# First: docker compose run --rm puzzlehost setup --no-run
# Then:  docker compose up -d
services:
  puzzlehost:
    build: .
    restart: unless-stopped
    init: true
    stop_grace_period: 30s # The bot finishes its requests first.
    volumes:
      - data:/data # The settings, the database and its backups.
    logging:
      driver: local # Which limits the log's size.

volumes:
  data:
