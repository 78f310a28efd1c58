# The players of `party-host demo`, each with a voice as in profiles.yaml. A system that lacks
# these eSpeak NG voices uses its own.

Emma:
  voice: gmw/en-us+f3
  speed: 0.8

David:
  voice: gmw/en-us+m3
  speed: 0.8

Sarah:
  voice: gmw/en-us+f2
  speed: 0.8
