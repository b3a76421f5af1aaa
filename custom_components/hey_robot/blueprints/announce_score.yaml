blueprint:
  name: "Hey Robot: announce the score"
  description: Says the score whenever it changes, without talking over the robot or the host.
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

# Only the latest score is worth saying.
mode: restart

triggers:
  - trigger: hey_robot.captured
  - trigger: hey_robot.overruled
  - trigger: hey_robot.undone

actions:
  - action: hey_robot.get_game
    response_variable: game
  - alias: Leave the floor to the host until the token is placed
    if: "{{ game.status == 'placing_bonus' }}"
    then:
      - wait_for_trigger:
          - trigger: hey_robot.bonus_placed
            id: placed
          - trigger: hey_robot.game_started
      - condition: "{{ wait.trigger.id == 'placed' }}"
  - action: hey_robot.announce
    data:
      speakers: !input speakers
      unless_said: true
