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

variables:
  colors: [!input team_1_color, !input team_2_color]

triggers:
  - trigger: hey_robot.captured
  - trigger: hey_robot.overruled

conditions: "{{ trigger.points > 0 }}"

actions:
  - action: hey_robot.flash_lights
    data:
      lights: !input lights
      color: "{{ colors[trigger.team - 1] }}"
      seconds: !input seconds
