import gc

gc.set_threshold(50_000)  # as the command does: games make many short-lived tuples, and no cycles
