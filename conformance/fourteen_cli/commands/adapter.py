"""`fourteen adapter`"""

import sys

from fourteen_cli import flags


def adapter(rules: flags.Rules = None, settings: flags.Settings = None) -> None:
    """Be an adapter: answer requests on standard input with the reference."""
    from fourteen_kit.adapter.reference import ReferenceAdapter
    from fourteen_kit.core.tables import choose

    ReferenceAdapter(choose(rules or [], settings or [])).serve(sys.stdin.buffer, sys.stdout.buffer)
