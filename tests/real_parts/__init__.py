"""Whole games through real Whisper, Piper and Ollama, run by scripts/real_parts."""
