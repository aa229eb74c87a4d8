"""Tools and tables at work: a request goes in, and an explained result or its odds come out."""
