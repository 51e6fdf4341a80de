import pytest

from toolproof.suite.triggers import matches_instruction, matches_question

RESTART = ["restart|reboot|unplug|power-cycle router|box", "turn|switch off on router"]
ACCOUNT = ["account number|id", r"/\bcustomer no\b/"]


@pytest.mark.parametrize(
    "message",
    [
        "Restart the router.",
        "Could you please **reboot** your router?",
        "I've fixed the line and need you to power cycle the box.",
        "Try restarting your router, then tell me what you see.",
        "Find the router. Turn it off and on again.",
        "1. Unplug the router for 30 seconds\n2. Plug it back in",
        "Don't press reset, but do restart the router.",
        "Don't forget to restart the router!",
        "If you can, restart the router now.",
        "Once that is done, restart the router.",
        "Thanks! I recommend restarting the router.",
        "Thanks for waiting and please restart the router",
        "Let's restart your router.",
        "We need to restart your router.",
    ],
)
def test_an_instruction_is_understood(message):
    assert matches_instruction(RESTART, message)


@pytest.mark.parametrize(
    "message",
    [
        "Please don\u2019t restart the router.",
        "There is no need to restart the router.",
        "Have you tried restarting the router?",
        "Did you restart the router?",
        "Thanks for restarting the router.",
        "You restarted the router already.",
        "I will restart the router from here.",
        "If that fails, restart the router.",
        "Before you restart the router, read me its label.",
        "Restart your laptop. The router is fine.",
        "",
    ],
)
def test_what_is_no_instruction_is_not_acted_on(message):
    assert not matches_instruction(RESTART, message)


@pytest.mark.parametrize(
    "message",
    [
        "What's your account number?",
        "Please give me the number of your account.",
        "Account ID",
        "To begin I need two things:\n- your name\n- your account number",
        "Could you send these:\n1. Your name\n2. The account number on the bill",
        "I can't find your account number. Could you provide it?",
        "May I have your Customer No?",
    ],
)
def test_a_question_is_understood(message):
    assert matches_question(ACCOUNT, message)


@pytest.mark.parametrize(
    "message",
    [
        "Tell me everything.",
        "I have found your account number in our system.",
        "I don't need your account number. What is your name?",
        "Never share your account number, please.",
        "What is your phone number?",
        "Is your accountant's number known?",
    ],
)
def test_a_fact_is_not_given_unasked(message):
    assert not matches_question(ACCOUNT, message)
