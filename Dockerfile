# Without DATABASE_URL, the image keeps the embedded database in /data, so give that folder a volume:
#
#   docker build -t wild-die .
#   docker run --init -p 127.0.0.1:3000:3000 -v wild-die:/data -e ADMIN_KEY=a-long-random-key wild-die

FROM node:24-slim AS build
WORKDIR /app
COPY package.json package-lock.json .npmrc ./
RUN npm ci --ignore-scripts
COPY . .
RUN npm run build && npm prune --omit=dev --ignore-scripts

FROM node:24-slim
WORKDIR /app
ENV NODE_ENV=production HOST=0.0.0.0 PORT=3000 DATA_DIR=/data
COPY --from=build /app/package.json /app/LICENSE /app/NOTICE ./
COPY --from=build /app/node_modules node_modules
COPY --from=build /app/dist dist
RUN install -d -o node -g node -m 700 /data && ln -s /app/dist/src/main.js /usr/local/bin/wild-die
USER node
# Commands such as `wild-die backup` write here, since /app belongs to root.
WORKDIR /data
VOLUME /data
EXPOSE 3000
HEALTHCHECK --interval=15s --timeout=5s --start-period=40s \
  CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.PORT}/health/ready`).then((r) => process.exit(r.ok ? 0 : 1), () => process.exit(1))"]
ENTRYPOINT ["wild-die"]
CMD ["serve"]
