"""What runs in the page's worker: one session, played under Pyodide."""
