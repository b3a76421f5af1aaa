blueprint:
  name: "Hey Robot: celebrate a win"
  description: Cheers the winners, pulses lights in their color and restores them.
  domain: automation
  homeassistant:
    min_version: 2026.10.0
  input:
    message:
      name: Cheer
      description: Said on the game's speakers.
      default: Three cheers for {{ trigger.team_name }}!
      selector:
        template:
    lights:
      name: Lights
      default: []
      selector:
        entity:
          multiple: true
          filter:
            domain: light
    team_1_color:
      name: Color of team 1
      default: [255, 0, 0]
      selector:
        color_rgb:
    team_2_color:
      name: Color of team 2
      default: [0, 0, 255]
      selector:
        color_rgb:
    finale:
      name: Finale
      description: Anything to do once the cheer has been said, such as playing a song.
      default: []
      selector:
        action:

mode: queued
max_exceeded: silent

variables:
  lights: !input lights
  colors: [!input team_1_color, !input team_2_color]

triggers:
  - trigger: hey_robot.game_finished

# A draw and a co-op game have no winner.
conditions: "{{ trigger.team is not none }}"

actions:
  - if: "{{ lights | count > 0 }}"
    then:
      - action: hey_robot.flash_lights
        data:
          lights: !input lights
          color: "{{ colors[trigger.team - 1] }}"
          seconds: 7
          pulse: true
  - action: hey_robot.announce
    continue_on_error: true
    data:
      message: !input message
      wait: true
  - sequence: !input finale
