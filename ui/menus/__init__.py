"""What covers play: menus, questions and the help sheet."""
