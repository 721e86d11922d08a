play=assist=explore=None
