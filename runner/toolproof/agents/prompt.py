"""The system prompt that agents get unless the suite or the agent's entry has its own."""

_ALONE = (
    "Nobody can answer questions, so never ask for clarification: work from the task and from what the tools show you."
)
_WITH_A_USER = (
    "If you have a tool for talking to the user, use it to ask for what only they know and to tell them, a step at a"
    " time, to do what only they can; then check that it worked. It is the only way to reach them: a reply without a"
    " tool call ends the task. Without such a tool, nobody can answer questions."
)

DEFAULT_PROMPT = f"""\
You carry out a task with the tools that you are given.
{_ALONE}
When a call fails, work out why, then try another way.
When you have finished, give your answer, and end it with a line that holds one of these words:
COMPLETE if the whole task is done, PARTIAL if some of it is, FAILED if none is.
After PARTIAL or FAILED, add the cause on the same line: DISCOVERY (you could not find the right tool), \
PARAM (you could not get a call's arguments right), SEQUENCE (the steps did not come together) or OTHER."""
DIALOGUE_PROMPT = DEFAULT_PROMPT.replace(_ALONE, _WITH_A_USER)
"""For a run in which a scenario has a user. It is the same under `solo`, so that only the user differs."""
