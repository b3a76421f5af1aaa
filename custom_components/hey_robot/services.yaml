start_game:
  fields:
    preset:
      selector:
        select:
          translation_key: preset
          options:
            - classic
            - children
            - party
            - coop
            - outwit
    teams:
      example: '["Red", "Blue"]'
      selector:
        text:
          multiple: true
    pack:
      example: children
      selector:
        text:
    robot:
      example: conversation.hey_robot_pocket_robot
      selector:
        select:
          translation_key: robot
          options:
            - room_speaker
          custom_value: true
    speakers:
      selector:
        entity:
          domain:
            - assist_satellite
            - media_player
            - notify
          multiple: true
    replace:
      selector:
        boolean:
    house_rules:
      collapsed: true
      fields:
        mode:
          selector:
            select:
              translation_key: mode
              options:
                - versus
                - coop
        winning_score:
          selector:
            number:
              min: 1
              max: 50
              mode: box
        head_start:
          selector:
            number:
              min: 0
              max: 15
              mode: box
        head_start_team:
          selector:
            select:
              translation_key: team
              options:
                - '1'
                - '2'
        equal_turns:
          selector:
            boolean:
        fouls_cost_turn:
          selector:
            boolean:
        free_rephrase:
          selector:
            boolean:
        rotate_askers:
          selector:
            boolean:
        harder_cards:
          selector:
            boolean:
        hints:
          selector:
            number:
              min: 0
              max: 5
              mode: box
        best_of:
          selector:
            number:
              min: 1
              max: 7
              mode: box
        turn_seconds:
          selector:
            number:
              min: 0
              max: 600
              mode: box
              unit_of_measurement: s
        question_words:
          selector:
            number:
              min: 0
              max: 50
              mode: box
        answer_words:
          selector:
            number:
              min: 5
              max: 60
              mode: box
    more:
      collapsed: true
      fields:
        personality:
          selector:
            select:
              translation_key: personality
              options:
                - literal
                - helpful
                - grumpy
                - sly
                - custom
        language:
          example: en
          selector:
            language:
        players:
          example: '[["Mum", "Dad"], ["Grandma", "Grandpa"]]'
          selector:
            object:
        words:
          example: '[{"word": "ship", "points": 2}, "moon"]'
          selector:
            object:
        first_team:
          selector:
            select:
              translation_key: team
              options:
                - '1'
                - '2'
        seed:
          selector:
            number:
              min: 0
              mode: box
        revision: &revision
          selector:
            number:
              min: 0
              mode: box

rematch:
  fields:
    revision: *revision

select_word:
  fields:
    word:
      required: true
      example: ship
      selector:
        text:
    revision: *revision

ask:
  fields:
    question:
      required: true
      example: What is a galleon?
      selector:
        text:
    word:
      example: ship
      selector:
        text:
    force:
      selector:
        boolean:
    revision: *revision

listen:
  fields:
    satellite:
      selector:
        entity:
          domain: assist_satellite
    word:
      example: ship
      selector:
        text:
    revision: *revision

report_answer:
  fields:
    word:
      example: ship
      selector:
        text:
    question:
      selector:
        text:
    answer:
      selector:
        text:
          multiline: true
    captured:
      selector:
        boolean:
    heard:
      selector:
        boolean:
    revision: *revision

cancel_question:
  fields:
    revision: *revision

place_bonus:
  fields:
    word:
      required: true
      example: ship
      selector:
        text:
    revision: *revision

hint:
  fields:
    word:
      example: ship
      selector:
        text:
    revision: *revision

swap_word:
  fields:
    word:
      required: true
      example: ship
      selector:
        text:
    revision: *revision

overrule:
  fields:
    revision: *revision

undo:
  fields:
    revision: *revision

redo:
  fields:
    revision: *revision

rename_teams:
  fields:
    teams:
      required: true
      example: '["Owls", "Foxes"]'
      selector:
        text:
          multiple: true
    revision: *revision

pause_timer:
  fields:
    revision: *revision

resume_timer:
  fields:
    revision: *revision

change_robot:
  fields:
    robot:
      required: true
      example: conversation.hey_robot_pocket_robot
      selector:
        select:
          translation_key: robot
          options:
            - room_speaker
          custom_value: true
    revision: *revision

end_game:
  fields:
    revision: *revision

announce:
  fields:
    message:
      selector:
        text:
    speakers:
      selector:
        entity:
          domain:
            - assist_satellite
            - media_player
            - notify
          multiple: true
    unless_said:
      selector:
        boolean:
    wait:
      selector:
        boolean:

say_again:

flash_lights:
  fields:
    lights:
      required: true
      selector:
        entity:
          domain: light
          multiple: true
    color:
      required: true
      selector:
        color_rgb:
    seconds:
      selector:
        number:
          min: 1
          max: 10
          unit_of_measurement: s
    pulse:
      selector:
        boolean:

invite:
  fields:
    remote:
      selector:
        boolean:
    revoke:
      selector:
        boolean:

get_game:

get_recap:
  fields:
    game:
      selector:
        text:

get_history:

delete_history:
  fields:
    game:
      selector:
        text:

get_packs:

get_pack:
  fields:
    pack:
      required: true
      example: classic
      selector:
        text:
    limit:
      selector:
        number:
          min: 1
          max: 10000
          mode: box
    offset:
      selector:
        number:
          min: 0
          max: 1000000
          mode: box

judge:
  fields:
    word:
      required: true
      example: ship
      selector:
        text:
    answer:
      selector:
        text:
          multiline: true
    question:
      selector:
        text:
    language:
      example: en
      selector:
        language:
