ask_color:
  - "{name}, rouge ou noir?"
