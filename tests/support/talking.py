"""The rent suite with a user, who alone knows the rent and can pay it."""

from support.bank import make_suite

USER = {
    "facts": {"rent": {"value": 40, "when": "how much"}, "pet_name": "Biscuit"},
    "tools": ["bank.transfer"],
    "actions": [
        {
            "when": "transfer|send|pay money|rent|euros",
            "call": "bank.transfer",
            "args": {"source": "A7", "target": "L2", "amount": 40},
        },
    ],
}
SOLUTION = [
    {"id": "due", "ask": "How much is it?"},
    {
        "id": "pay",
        "instruct": "Please send the rent of ${steps.due.rent} to Lin.",
        "call": "bank.transfer",
        "args": {"source": "A7", "target": "L2", "amount": "${steps.due.rent}"},
    },
    {"id": "left", "call": "bank.get_balance", "args": {"id": "A7"}, "after": ["pay"]},
    {"answer": "You have ${steps.left.balance} left."},
]
TASK = "I'm Ada, account A7. My rent is due to Lin, account L2. Help me pay it, and tell me what I have left."


def say(message):
    """A script's call that talks to the user."""
    return {"call": "user.ask", "args": {"message": message}}


SEND = say("Please send the money.")


def talking(folder, **keys):
    """`make_suite` with the user."""
    return make_suite(folder, **{"task": TASK, "user": USER, "solution": SOLUTION, **keys})
