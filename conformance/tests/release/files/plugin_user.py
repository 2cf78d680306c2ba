from fourteen_kit.pytest_plugin import conformance

test_rules = conformance(
    ["python", "proxy.py", "hello/dice.json", "--never-offer", "target 30"],
    rules="quatorze",
    known_failures="known/dice-by-rule-quick.yaml",
    effort="quick",
)
