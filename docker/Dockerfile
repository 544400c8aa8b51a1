FROM python:3.14-slim
RUN apt-get update && apt-get install -y --no-install-recommends fonts-liberation \
    && rm -r /var/lib/apt/lists/*
COPY pyproject.toml README.md LICENSE /source/
COPY builder /source/builder
COPY cypher /source/cypher
COPY ontology /source/ontology
RUN pip install --no-cache-dir /source && rm -r /source && useradd --create-home lexlattice
USER lexlattice
WORKDIR /home/lexlattice
ENTRYPOINT ["lexlattice"]
