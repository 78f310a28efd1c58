# Phrases whose keys have changed, as `old.key: new.key`. A user's phrases.yaml may go on using the
# old keys. Whatever stands under a key moves with it, unless its keys are still shipped.
# `parts.old: parts.new` also mends <old> in a user's templates.
again: confirm_at_again
another: game_at_another
bus_offer: confirm_at_bus_offer
check_in: confirm_at_check_in
drunk: score_about.drunk
emergency: cut_off_about.emergency
guests: name_at_lobby
hands: hand_about.everyone
new_name: rename_at_misheard
newcomer: join_about.unnamed
own_mode: mode.own
performed: ready_at_dare
resume: confirm_at_resume
sound_alikes.performed: sound_alikes.ready_at_dare
standings: score_about.standings
swap: mode_at_swap
which_mode: mode.which
who: name_at_who
wrong_names: wrong_name
yes_and_no.another: yes_and_no.game_at_another
