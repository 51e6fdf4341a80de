"""`NAME.graph.yaml`: the file in which the memory server keeps its knowledge graph."""

import json
from pathlib import Path

from pydantic import BaseModel

from toolproof_scenarios.build.sources import read_yaml


class Entity(BaseModel, frozen=True, extra="forbid"):
    """A node, and what is known of it."""

    type: str
    observations: list[str] = []


class Graph(BaseModel, frozen=True, extra="forbid"):
    """A source."""

    entities: dict[str, Entity] = {}
    relations: list[tuple[str, str, str]] = []


def apply(source: Path, target: Path) -> None:
    """Adds the entities and relations."""
    graph = Graph.model_validate(read_yaml(source))
    entities = [
        {"type": "entity", "name": name, "entityType": entity.type, "observations": entity.observations}
        for name, entity in graph.entities.items()
    ]
    relations = [
        {"type": "relation", "from": start, "to": end, "relationType": verb} for start, verb, end in graph.relations
    ]
    with target.open("a", encoding="utf-8") as file:
        file.writelines(json.dumps(line, ensure_ascii=False) + "\n" for line in [*entities, *relations])
