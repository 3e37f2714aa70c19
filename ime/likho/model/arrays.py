"""Flat working arrays, for compiled and interpreted code alike."""

from array import array


def integers(length: int) -> "array[int]":
    return array("i", [0]) * length


def reals(length: int) -> "array[float]":
    return array("d", [0.0]) * length
