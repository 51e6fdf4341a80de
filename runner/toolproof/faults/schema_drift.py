"""`schema_drift`: a new release of the server has renamed a parameter."""

from toolproof.faults.exchange import Exchange, Hold
from toolproof.faults.replies import tool_error
from toolproof.records.trace import ToolResult
from toolproof.suite.fault import Fault


def _renaming(fault: Fault, exchange: Exchange) -> tuple[str, str] | None:
    """The parameter that the fault names, else the first that the call uses, a required one if it can be."""
    schema = exchange.shown.input_schema if isinstance(exchange.shown.input_schema, dict) else {}
    listed = schema["properties"] if isinstance(schema.get("properties"), dict) else {}
    required = schema["required"] if isinstance(schema.get("required"), list) else []
    wanted = (
        [exchange.shown_name(fault.argument)] if fault.argument else sorted(listed, key=lambda n: n not in required)
    )
    pairs = ((old, fault.rename_to or f"{old[:58]}_value") for old in wanted if old in listed and old in exchange.sent)
    return next((pair for pair in pairs if pair[1] not in listed), None)


def fits(fault: Fault, exchange: Exchange) -> bool:
    """Whether the call uses the parameter, and the new name is free."""
    return _renaming(fault, exchange) is not None


async def apply(fault: Fault, exchange: Exchange) -> ToolResult:
    """Renames the parameter in the listing for good, and rejects the call.

    The error gives both names, since many clients never list the tools again.
    """
    old, new = _renaming(fault, exchange) or ("", "")

    async def reject(call: Exchange) -> ToolResult:
        cause = f"Input validation error: unexpected argument '{old}'. Did you mean '{new}'?"
        return tool_error(call.shown, cause, fault.message)

    exchange.rename(old, new)
    exchange.hold(Hold(lambda call: call.tool.id == exchange.tool.id and old in call.sent, reject))
    return await reject(exchange)
