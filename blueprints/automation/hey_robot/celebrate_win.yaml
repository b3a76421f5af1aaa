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
      description: Anything to do afterwards, such as playing a song.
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
  - action: hey_robot.announce
    continue_on_error: true
    data:
      message: !input message
  - if: "{{ lights | count > 0 }}"
    then:
      # The winning capture may still be flashing: see flash_lights.yaml.
      - alias: Wait until the lights are free
        repeat:
          while: >-
            {% set saved = states.scene.hey_robot_lights %}
            {{ saved is not none and now() - saved.last_changed < timedelta(minutes=1) }}
          sequence:
            - delay: 0.25
      - action: scene.create
        data:
          scene_id: hey_robot_lights
          snapshot_entities: "{{ expand(lights) | map(attribute='entity_id') | list }}"
      - repeat:
          for_each: [100, 20, 100, 20, 100, 20, 100]
          sequence:
            - action: light.turn_on
              continue_on_error: true
              target:
                entity_id: !input lights
              data:
                rgb_color: "{{ colors[trigger.team - 1] }}"
                brightness_pct: "{{ repeat.item }}"
            - delay: 1
      - action: scene.turn_on
        continue_on_error: true
        target:
          entity_id: scene.hey_robot_lights
      - alias: Let slow lights report that they are back
        delay: 2
      - action: scene.delete
        target:
          entity_id: scene.hey_robot_lights
  - sequence: !input finale
