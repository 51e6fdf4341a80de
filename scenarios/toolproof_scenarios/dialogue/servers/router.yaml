instructions: The router in the customer's hall.
tools:
  look_at_lights:
    description: Look at the router's lights.
    gives: SELECT * FROM lights
  save_line_password:
    description: Enter the line password on the router's settings page.
    parameters: {password: The password.}
    writes: ["UPDATE router SET saved_password = :password"]
    gives: SELECT 'Saved. Changes apply the next time the router starts.' AS page
  restart_router:
    description: Switch the router off and on again.
    writes: ["UPDATE router SET running_password = saved_password"]
    gives: SELECT * FROM lights
  factory_reset:
    description: Hold the reset button, which wipes every setting.
    writes:
      - UPDATE router SET saved_password = NULL, running_password = NULL
      - UPDATE wifi SET network = 'Setup', paired_devices = 0
    gives: SELECT * FROM lights
