"""How providers word their errors. Few give a code for these, so the words are all there is to go by."""

import re


def _any_of(*patterns: str) -> re.Pattern[str]:
    return re.compile("|".join(patterns), re.IGNORECASE)


OVERFLOW = _any_of(
    r"context_(length|window)_exceeded|exceed_context_size|ContextWindowExceeded",
    r"max(imum)? (context|prompt|model|input) (length|limit)|context (length|window|size).{0,20} exceeded",
    r"(prompt|input) (is )?too long|longer than the model's context|too many (input|prompt) tokens",
    r"exceeds? (the |its )?(model's )?(available |max |maximum )?context|exceeded model token limit",
    r"input token count.{0,30} exceeds|input tokens exceed|exceeds the maximum number of tokens",
    r"reduce the length of the messages|current length is \d+ while limit is|`inputs` tokens \+ `max_new_tokens`",
    r"range of input length should be|ran out of room in the model's context",
    r"tokens in the prompt cannot exceed",
)
NO_CREDIT = _any_of(
    r"insufficient[ _](quota|balance|credits?|funds)|credit[ _]balance|all available credits|exceeded_current_quota",
    r"billing_(error|hard_limit|not_active)|enable billing|spend(ing)?[ _](limit|cap)|usage[ _]limit",
    r"key limit exceeded|budget[ _](has been )?exceeded|ExceededBudget|(Requests|Tokens?\w*)PerDay",
)
BAD_KEY = _any_of(r"invalid_api_key|API_KEY_INVALID|API key not valid|(incorrect|invalid) (x-)?api.key")
NO_MODEL = _any_of(
    r"model_not_found|invalid[ _]model|not a valid model|unknown model|model not exist|model identifier is invalid",
    r"model_decommissioned",
)
MANY_TOOLS = _any_of(r"'tools'.{0,40}(too long|maximum)|too many tools|at most \d+ (tools|function)")
ABOUT_A_TOOL = _any_of(r"schema for function|\btools[.\[]\d|function_declarations")
NO_MEDIA = _any_of(r"\bimage|multimodal|multi-modal|\bvision\b|\bpdf\b")
STALE_THINKING = _any_of(
    r"bound to a different conversation|invalid .?signature.? in .?thinking|invalid_encrypted_content",
    r"(corrupted|invalid) thought.signature|'reasoning' was provided without its required",
)
MALFORMED_CALL = _any_of(
    r"tool_use_failed|output_parse_failed|(error parsing|failed to parse) tool call|malformed_function_call",
    r"invalid sequence as part of ToolUse",
)
FLAGGED_INPUT = _any_of(r"content_filter|content_policy|requires moderation|was flagged")
FILTERED_OUTPUT = _any_of(r"output (was )?blocked by content filter|output data may contain inappropriate")
NEEDS_RESPONSES = _any_of(r"(use|only (\w+ )?in) (the )?/?(v1/responses|responses API)|function tools with reasoning")
OUTPUT_LIMIT = _any_of(r"max_(completion_|output_|new_)?tokens|maximum tokens you requested")
