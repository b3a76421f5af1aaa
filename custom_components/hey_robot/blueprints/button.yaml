blueprint:
  name: "Hey Robot: play with a button"
  description: >-
    One button plays a whole game: it deals, then listens for a card, a question or a
    token. Make another automation for any other button, or way of pressing it.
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
            - label: Play the whole game
              value: play
            - label: Start a game
              value: start
            - label: Listen during a game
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
      # Between games the Listen button deals, which must wait for the last verdict.
      - conditions: >-
          {% if game.status in ('idle', 'finished') %}
            {{ command != 'listen' and game.revealed }}
          {% else %}
            {{ command != 'start' }}
          {% endif %}
        sequence:
          - action: button.press
            target:
              entity_id: button.hey_robot_listen
