<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.tankwars.TankWars</id>
  <name>Tank Wars</name>
  <summary>Tanks that learn to fight while you watch</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT AND OFL-1.1</project_license>
  <description>
    <p>
      Each tank has a driver and a gunner, two small neural networks, and a genetic algorithm breeds
      them. Watch them learn, look inside their brains, and fight what you bred.
    </p>
    <p>It comes with a command line for experiments, and a C library.</p>
  </description>
  <launchable type="desktop-id">tankwars.desktop</launchable>
  <provides>
    <binary>tankwars</binary>
  </provides>
  <content_rating type="oars-1.1">
    <content_attribute id="violence-cartoon">mild</content_attribute>
  </content_rating>
</component>
