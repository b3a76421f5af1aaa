"""The integration inside Home Assistant, with fake devices on its real base classes."""
