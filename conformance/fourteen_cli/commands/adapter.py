"""`fourteen adapter`"""

import sys

from fourteen_cli import flags, streams


def adapter(rules: flags.Rules = None, settings: flags.Settings = None) -> None:
    """Be an adapter: answer requests on standard input with the reference."""
    from fourteen_kit.adapter.reference import ReferenceAdapter
    from fourteen_kit.core.tables import choose

    reference = ReferenceAdapter(choose(rules or [], settings or []))
    try:
        reference.serve(sys.stdin.buffer, sys.stdout.buffer)
    except OSError as error:
        if error.errno not in streams.READER_GONE:
            raise
