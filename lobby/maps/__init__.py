"""Maps: the picture on the create form, the editor, and the maps that players keep."""
