"""Describes the C API, and declares it in other languages. bindings/generate runs it."""
