"""What the cards do: a module for each deck, or part of one."""
