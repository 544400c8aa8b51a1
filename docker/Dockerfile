FROM python:3.12-slim
COPY pyproject.toml README.md LICENSE /source/
COPY builder /source/builder
COPY cypher /source/cypher
COPY ontology /source/ontology
RUN pip install --no-cache-dir /source && rm -r /source && useradd --create-home lexlattice
USER lexlattice
WORKDIR /home/lexlattice
ENTRYPOINT ["lexlattice"]
