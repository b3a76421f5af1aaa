blueprint:
  name: "Hey Robot: flash lights on a capture"
  description: Shows the team's color when it captures a card, then restores the lights.
  domain: automation
  homeassistant:
    min_version: 2026.10.0
  input:
    lights:
      name: Lights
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
    seconds:
      name: Duration
      default: 2
      selector:
        number:
          min: 1
          max: 10
          unit_of_measurement: s

mode: queued
max_exceeded: silent

variables:
  lights: !input lights
  colors: [!input team_1_color, !input team_2_color]

triggers:
  - trigger: hey_robot.captured
  - trigger: hey_robot.overruled

conditions: "{{ trigger.points > 0 }}"

actions:
  # The scene exists while a Hey Robot automation has borrowed lights. Saving them
  # then would save a team's color. An old one was left by a run that was stopped.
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
  - action: light.turn_on
    continue_on_error: true
    target:
      entity_id: !input lights
    data:
      rgb_color: "{{ colors[trigger.team - 1] }}"
      brightness_pct: 100
  - delay:
      seconds: !input seconds
  - action: scene.turn_on
    continue_on_error: true
    target:
      entity_id: scene.hey_robot_lights
  - alias: Let slow lights report that they are back
    delay: 2
  - action: scene.delete
    target:
      entity_id: scene.hey_robot_lights
