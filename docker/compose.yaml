# Neo4j and the explorer, reachable from this machine alone. See docs/storage.md.
name: lexlattice

services:
  # The image's own NEO4J_AUTH cannot hold a password with a slash in it.
  password:
    image: &neo4j neo4j:2026.08.1-community
    command:
      - neo4j-admin
      - dbms
      - set-initial-password
      - --
      - ${NEO4J_PASSWORD:?Set NEO4J_PASSWORD to at least 8 characters}
    volumes:
      - graph:/data

  neo4j:
    image: *neo4j
    depends_on:
      password:
        condition: service_completed_successfully
    environment:
      NEO4J_db_query_default__language: CYPHER_25
      NEO4J_dbms_fleet__manager_enabled: "false"
      NEO4J_server_fleet__discovery_enabled: "false"
      NEO4J_dbms_usage__report_enabled: "false"
      NEO4J_server_memory_heap_max__size: 2G
    ports:
      - 127.0.0.1:7474:7474
      - 127.0.0.1:7687:7687
    volumes:
      - graph:/data
    healthcheck:
      test: [CMD, wget, --quiet, --spider, "http://localhost:7474"]
      interval: 5s
      retries: 30

  explorer:
    build:
      context: ..
      dockerfile: docker/Dockerfile
    command: [serve, --host, 0.0.0.0, --port, "8000"]
    environment:
      LEXLATTICE_DB: bolt://neo4j:7687
      LEXLATTICE_TOKEN: ${LEXLATTICE_TOKEN:?Set LEXLATTICE_TOKEN to a long random string}
      NEO4J_USERNAME: neo4j
      NEO4J_PASSWORD: ${NEO4J_PASSWORD:?Set NEO4J_PASSWORD to at least 8 characters}
    ports:
      - 127.0.0.1:8000:8000
    depends_on:
      neo4j:
        condition: service_healthy

volumes:
  graph:
