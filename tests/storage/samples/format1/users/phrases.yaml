color:
  red: [rouge]
cut_off: ["no mas for {player}"]
