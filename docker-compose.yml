# Two nodes that share their tables through Redis, behind nginx:
#
#   docker compose up --build -d      then open http://localhost:8080
#
# RETCON_LISTEN=8080 opens it to other machines. Set RETCON_HOST_KEY too if strangers can reach it.

x-node: &node
  build: .
  init: true
  restart: unless-stopped
  read_only: true
  cap_drop: [ALL]
  environment:
    REDIS_URL: redis://redis:6379
    RETCON_TRUST_PROXY: '1'
    RETCON_HOST_KEY:
  networks: [front, back]
  depends_on:
    redis:
      condition: service_healthy

services:
  node1: *node
  node2: *node

  redis:
    image: redis:7.4-alpine
    command: [redis-server, /etc/retcon/redis.conf]
    restart: unless-stopped
    volumes:
      - ./deploy/redis.conf:/etc/retcon/redis.conf:ro
      - tables:/data
    networks: [back]
    healthcheck:
      # While it loads its data, Redis answers with an error and redis-cli still exits with 0.
      test: [CMD-SHELL, redis-cli ping | grep -q PONG]
      interval: 2s
      retries: 60

  proxy:
    image: nginx:1.28-alpine
    user: nginx
    entrypoint: [nginx, -e, stderr, -p, /tmp, -c, /etc/retcon/nginx.conf]
    restart: unless-stopped
    cap_drop: [ALL]
    volumes:
      - ./deploy/nginx.conf:/etc/retcon/nginx.conf:ro
    ports:
      - ${RETCON_LISTEN:-127.0.0.1:8080}:8080
    networks: [front]
    depends_on:
      node1:
        condition: service_healthy
      node2:
        condition: service_healthy

networks:
  front:
  back:
    internal: true

volumes:
  tables:
