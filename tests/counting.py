def counted(monkeypatch, owner, name):
    """Have a function or a method note its calls. Return the list that their arguments go to."""
    calls, original = [], getattr(owner, name)

    def counting(*arguments, **options):
        calls.append(arguments)
        return original(*arguments, **options)

    monkeypatch.setattr(owner, name, counting)
    return calls
