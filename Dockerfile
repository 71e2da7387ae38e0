ARG NODE_VERSION=24

FROM node:${NODE_VERSION}-slim AS build
WORKDIR /source
COPY . .
RUN npm ci --ignore-scripts \
  && npx nx run-many --target build --output-style=static \
  && npm ci --ignore-scripts --omit=dev \
  && rm -rf node_modules/@krapao

FROM node:${NODE_VERSION}-slim
ENV NODE_ENV=production DATA_DIR=/data
# Otherwise glibc keeps the memory of pictures that are long done.
ENV MALLOC_ARENA_MAX=2 MALLOC_MMAP_THRESHOLD_=131072
WORKDIR /app
COPY --from=build /source/package.json ./
COPY --from=build /source/node_modules node_modules
COPY --from=build /source/dist dist
RUN chmod +x dist/api/krapao.js \
  && ln -s /app/dist/api/krapao.js /usr/local/bin/krapao \
  && install -d -o node /data
USER node
EXPOSE 4200
HEALTHCHECK --interval=10s --start-period=60s CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.PORT || 4200}/healthz`).then(({ ok }) => process.exit(ok ? 0 : 1))"]
ENTRYPOINT ["krapao"]
CMD ["serve"]
