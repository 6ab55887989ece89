name: Echo
