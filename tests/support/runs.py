"""Made-up runs, for tests of what reads them."""

from collections import Counter

from toolproof.records.folder import RunFolder, read_run
from toolproof.records.ids import trial_key
from toolproof.records.manifest import AgentInfo, Manifest, ScenarioInfo, ServerInfo
from toolproof.records.result import Finding, TrialError, TrialResult
from toolproof.records.trace import Tool
from toolproof.stats import analyse
from toolproof.suite.scenario import Scenario

_OUTCOMES = {"+": "passed", "!": "error"}
FINDINGS = {
    "D": Finding(
        tag="DISCOVERY",
        reason="wrong_server",
        call=1,
        step="pay",
        evidence="Call 1 went to staging.transfer, where the step needed bank.transfer.",
        needed="bank.transfer",
        used="staging.transfer",
        fix="Say in each server's description which deployment it is.",
    ),
    "P": Finding(
        tag="PARAM",
        reason="wrong_value",
        call=2,
        step="pay",
        evidence="Call 2 sent amount 4000, where the step needed 40.",
        needed="bank.transfer",
        used="bank.transfer",
        field="amount",
        expected=40,
        actual=4000,
        fix="Describe the parameter, with its unit and an example.",
    ),
    "S": Finding(
        tag="SEQUENCE",
        reason="duplicate",
        call=3,
        step="pay",
        evidence="Call 3 repeated call 2, which had taken effect.",
        needed="bank.transfer",
        used="bank.transfer",
        fix="Give the tool an idempotency key.",
    ),
}


def bank(version="1.0", **parameters):
    """A server whose `transfer` takes these parameters."""
    properties = parameters or {"amount": {"type": "number"}}
    schema = {"type": "object", "properties": properties, "required": list(properties)}
    tools = [Tool(server="bank", name="transfer", input_schema=schema), Tool(server="bank", name="close_account")]
    return ServerInfo(name="bank", version=version, tools=tools)


def scenario(**keys):
    """A scenario that `bank.transfer` solves."""
    solution = [{"id": "pay", "call": "bank.transfer", "args": {"amount": 40}}]
    written = {"task": "Pay the rent.", "checks": [{"answer": "text", "contains": "60"}], "solution": solution}
    return Scenario.model_validate(written | keys)


class RunBuilder:
    """`RunBuilder().add("pay", "++P!.").write(path)`. Keywords go to the manifest."""

    def __init__(self, **manifest):
        self.keys, self.results, self.traces = [], [], {}
        self._manifest = manifest
        self._counts = Counter()

    def add(self, scenario, marks, agent="model", condition="as-written", trace=(), **fields):
        """A trial for each mark: + passed, D, P or S failed with that tag, - failed untagged, ! error, . unfinished."""
        for mark in marks:
            key = trial_key(scenario, agent, condition, self._counts[scenario, agent, condition])
            self._counts[scenario, agent, condition] += 1
            self.keys.append(key)
            if mark != ".":
                error = TrialError(source="provider", message="HTTP 503 after 5 retries") if mark == "!" else None
                usual = {"outcome": _OUTCOMES.get(mark, "failed"), "diagnosis": FINDINGS.get(mark), "error": error}
                self.results.append(TrialResult(**key.model_dump(), **usual | fields))
                self.traces[key.id] = trace
        return self

    def manifest(self):
        """An agent named `simulated` is one."""
        usual = {
            "toolproof": "0.1.0",
            "created": "2026-01-01T00:00:00Z",
            "suite": "demo",
            "suite_version": "1",
            "trials": max(self._counts.values(), default=1),
            "conditions": list(dict.fromkeys(key.condition for key in self.keys)),
            "agents": {k.agent: AgentInfo(kind="simulated" if k.agent == "simulated" else "model") for k in self.keys},
            "scenarios": {key.scenario: ScenarioInfo(hash="same") for key in self.keys},
            "planned": self.keys,
        }
        return Manifest(**usual | self._manifest)

    def analyse(self):
        """Without touching the disk."""
        return analyse(self.manifest(), self.results)

    def write(self, path):
        """As a run folder, opened again."""
        folder = RunFolder(path)
        folder.write_manifest(self.manifest())
        for result in self.results:
            folder.begin(result.id)
            for event in self.traces[result.id]:
                folder.append(result.id, event)
            folder.write_result(result)
        return read_run(path)
