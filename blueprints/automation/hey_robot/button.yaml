blueprint:
  name: "Hey Robot: play with a button"
  description: >-
    Starts a game, listens for the question or undoes a move. Make one automation for
    each button, or for each way of pressing it.
  domain: automation
  homeassistant:
    min_version: 2026.10.0
  input:
    press:
      name: Button press
      selector:
        trigger:
    command:
      name: What it does
      default: play
      selector:
        select:
          options:
            - label: Start a game, or listen during one
              value: play
            - label: Start a game
              value: start
            - label: Listen for the question
              value: listen
            - label: Undo the last move
              value: undo

# A press that is still listening must not swallow the next one.
mode: parallel

variables:
  command: !input command

triggers: !input press

actions:
  - action: hey_robot.get_game
    response_variable: game
  - choose:
      - conditions: "{{ command == 'undo' }}"
        sequence:
          - action: hey_robot.undo
      - conditions: "{{ command != 'listen' and game.status == 'idle' }}"
        sequence:
          - action: hey_robot.start_game
      - conditions: "{{ command != 'listen' and game.status == 'finished' and game.revealed }}"
        sequence:
          - action: hey_robot.rematch
      - conditions: >-
          {{ command != 'start' and game.selected_word is not none
             and game.status in ('waiting_for_question', 'waiting_for_answer') }}
        sequence:
          - action: hey_robot.listen
