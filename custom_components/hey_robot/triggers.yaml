game_started: &moment
  fields:
    team:
      selector:
        select:
          translation_key: team
          options:
            - "1"
            - "2"

turn_started: *moment
card_picked: *moment
captured: *moment
missed: *moment
foul: *moment
timed_out: *moment
bonus_placed: *moment
overruled: *moment
undone: *moment
swapped: *moment
hinted: *moment
game_finished: *moment
