rules:
  # Bronze
  action-setup: done
  appropriate-polling:
    status: exempt
    comment: Nothing is polled.
  brands: done
  common-modules: done
  config-flow-test-coverage: done
  config-flow: done
  dependency-transparency: done
  docs-actions: done
  docs-conditions:
    status: exempt
    comment: There are no conditions.
  docs-high-level-description: done
  docs-installation-instructions: done
  docs-removal-instructions: done
  docs-triggers: done
  entity-event-setup: done
  entity-unique-id: done
  has-entity-name: done
  runtime-data: done
  test-before-configure:
    status: exempt
    comment: There is nothing to connect to. The form offers only robots that are safe, and Configure tests the robot and the sound.
  test-before-setup: done
  unique-config-entry: done

  # Silver
  action-exceptions: done
  config-entry-unloading: done
  docs-configuration-parameters: done
  docs-installation-parameters: done
  entity-unavailable:
    status: exempt
    comment: The entities show the game itself, which depends on no device or service.
  integration-owner:
    status: todo
    comment: The manifest needs a code owner and a documentation address, once the repository is published.
  log-when-unavailable: done
  parallel-updates: done
  reauthentication-flow:
    status: exempt
    comment: There are no credentials.
  test-coverage: done

  # Gold
  devices: done
  diagnostics: done
  discovery-update-info:
    status: exempt
    comment: There is nothing to discover.
  discovery:
    status: exempt
    comment: There is nothing to discover.
  docs-data-update: done
  docs-examples: done
  docs-known-limitations: done
  docs-supported-devices: done
  docs-supported-functions: done
  docs-troubleshooting: done
  docs-use-cases: done
  dynamic-devices:
    status: exempt
    comment: There is one device, the game.
  entity-category:
    status: exempt
    comment: Every entity is a primary one.
  entity-device-class: done
  entity-disabled-by-default:
    status: exempt
    comment: No entity is noisy or rarely used.
  entity-translations: done
  exception-translations: done
  icon-translations: done
  reconfiguration-flow:
    status: exempt
    comment: The entry has no data. All that set-up asks can be changed under Configure.
  repair-issues: done
  stale-devices:
    status: exempt
    comment: There is one device, the game.

  # Platinum
  async-dependency:
    status: exempt
    comment: The one requirement spells out numbers, and does no I/O once loaded.
  inject-websession:
    status: exempt
    comment: The integration makes no HTTP requests.
  strict-typing: done
