"""Tells a question for the robot from all else that players say."""

from .classifier import Classifier, load_classifier
from .features import CARD

__all__ = ["CARD", "Classifier", "load_classifier"]
