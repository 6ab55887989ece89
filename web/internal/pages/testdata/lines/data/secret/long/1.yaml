hint: There may be over two lines.
