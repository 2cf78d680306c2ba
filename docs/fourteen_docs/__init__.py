"""The generator of the rule pages. Private: use it through `fourteen docs` or MkDocs."""
