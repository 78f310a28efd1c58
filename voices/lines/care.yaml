# Questions of care. words.yaml says how lines are chosen.

ask_unsure_care: "Shall I switch {names} to soft? Yes or no."
ask_unsure_whose_care: "Does someone want to switch to soft? Yes or no."
ask_which: "Is that {choices}?"
in_seat: "{name} in seat {number}"
care_first: "One thing first, so that I look after the right person. Or say never mind."
care_noted: "Noted. I'll ask who once everyone has a seat."
care_unclaimed: "Someone asked to take it easy tonight."
first_aid: "Stay with them. If they're lying down, keep them on their side. If you can't wake them, or they're breathing badly, call the emergency number now."
ask_table_on_drinks: "Switch the whole table to drinks? Yes or no."
ask_looser_limit: "Lift the limit of {limit}? Yes or no."
drinks_one_at_a_time: "Each person has to ask for that on their own."
