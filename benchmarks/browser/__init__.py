"""The browser's benchmark: python -m benchmarks.browser"""
