blueprint:
  name: "Hey Robot: announce the score"
  description: Says the score whenever it changes, without talking over the robot.
  domain: automation
  homeassistant:
    min_version: 2026.10.0
  input:
    speakers:
      name: Speakers
      description: Where to say it. With none, the game's own speakers do.
      default: []
      selector:
        entity:
          multiple: true
          filter:
            domain: [assist_satellite, media_player, notify]

mode: queued

triggers:
  - trigger: hey_robot.captured
  - trigger: hey_robot.overruled

actions:
  - action: hey_robot.announce
    data:
      speakers: !input speakers
